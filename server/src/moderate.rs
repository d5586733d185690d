//! The operator's commands.

use std::io::{self, Write};

use anyhow::{Context, anyhow, ensure};

use crate::name::{Name, NameKey};
use crate::options::{AccountArgs, Command};
use crate::store::{AccountId, Report, Store};

pub async fn moderate(store: &Store, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Reports => print_reports(&store.reports().await?),
        Command::DismissReports { account } => {
            let (id, name) = find(store, &account).await?;
            ensure!(store.dismiss_reports(id).await?, "nobody has reported {name:?}");
            println!("Dismissed the reports of {name:?}.");
            Ok(())
        }
        Command::Rename { account, new_name } => {
            let (id, name) = find(store, &account).await?;
            let refusal = |why: &dyn std::error::Error| anyhow!("cannot rename {name:?} to {new_name:?}: {why}");
            let allowed = Name::new(&new_name).map_err(|why| refusal(&why))?;
            store.rename_account(id, &allowed).await?.map_err(|why| refusal(&why))?;
            println!("Renamed {name:?} to {:?}. Nobody else can take the former name.", allowed.as_str());
            Ok(())
        }
        Command::RemoveName { account } => {
            let (id, name) = find(store, &account).await?;
            store.remove_account(id).await?;
            println!("Removed {name:?} and its games. Nobody can take the name.");
            Ok(())
        }
        Command::AllowName { name } => {
            ensure!(store.allow_name(&NameKey::of(&name)).await?, "{name:?} is not a removed name");
            println!("{name:?} can be taken again.");
            Ok(())
        }
    }
}

async fn find(store: &Store, AccountArgs { name, id }: &AccountArgs) -> anyhow::Result<(AccountId, String)> {
    let account = if *id {
        let id = name.parse().with_context(|| format!("{name:?} is not an account's id"))?;
        store.account(id).await?.with_context(|| format!("no account has the id {id}"))?
    } else {
        store.account_named(&NameKey::of(name)).await?.with_context(|| format!("no account is named {name:?}"))?
    };
    Ok((account.id, account.name))
}

/// No name has ever had a control character, so none can steer a terminal or break a column.
fn print_reports(reports: &[Report]) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let written = writeln!(out, "id\treports\tname").and_then(|()| {
        reports
            .iter()
            .try_for_each(|Report { account, reporters, name }| writeln!(out, "{account}\t{reporters}\t{name}"))
    });
    match written {
        // As when the list is piped to `head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
