//! What the imports of a crate must obey. Each check gives a line for each fault.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::resolve::{Crate, Import};

type Graph<'a> = BTreeMap<String, BTreeMap<String, &'a Import>>;

/// Loops among the members of any folder: its files, its subfolders, and the parent module's own file.
/// Every loop between files is one of these, in the smallest folder that holds them all.
pub fn loops(source: &Crate) -> Vec<String> {
    let mut graph = Graph::new();
    for import in &source.imports {
        let shared = import.from.iter().zip(&import.to).take_while(|(from, to)| from == to).count();
        let member = |file: &[String]| file.get(..=shared).map_or_else(|| format!("{} itself", name(file)), name);
        graph.entry(member(&import.from)).or_default().entry(member(&import.to)).or_insert(import);
    }
    let loops = graph.keys().filter_map(|start| shortest_loop(&graph, start));
    let distinct: BTreeMap<BTreeSet<_>, _> =
        loops.rev().map(|steps| (steps.iter().copied().collect(), steps)).collect();
    let describe = |steps: Vec<&Import>| steps.into_iter().map(sentence).collect::<Vec<_>>().join(", ");
    distinct.into_values().map(|steps| format!("a loop: {}", describe(steps))).collect()
}

fn shortest_loop<'a>(graph: &Graph<'a>, start: &str) -> Option<Vec<&'a Import>> {
    let (mut queue, mut seen) = (VecDeque::from([(start, Vec::new())]), BTreeSet::new());
    while let Some((member, steps)) = queue.pop_front() {
        for (next, &import) in graph.get(member).into_iter().flatten() {
            let steps = [&steps[..], &[import]].concat();
            if next == start {
                return Some(steps);
            }
            if seen.insert(next) {
                queue.push_back((next, steps));
            }
        }
    }
    None
}

/// Top-level modules that are in no layer, and imports from a later layer of an earlier one.
pub fn out_of_order(source: &Crate, layers: &[&[&str]]) -> Vec<String> {
    let layer = |module: &String| layers.iter().position(|layer| layer.contains(&module.as_str()));
    let layer_of_file = |file: &[String]| layer(file.first()?);
    let strays = source.top_level_modules.iter().filter(|module| layer(module).is_none());
    let upward = source.imports.iter().filter(|import| {
        layer_of_file(&import.from).zip(layer_of_file(&import.to)).is_some_and(|(from, to)| to < from)
    });
    let strays = strays.map(|module| format!("{module} is in no layer"));
    strays.chain(upward.map(|import| format!("upward: {}", sentence(import)))).collect()
}

fn sentence(import: &Import) -> String {
    format!("{} uses {}", name(&import.from), name(&import.to))
}

fn name(module: &[String]) -> String {
    if module.is_empty() { "crate".to_owned() } else { module.join("::") }
}
