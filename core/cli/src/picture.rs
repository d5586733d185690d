use forty_thieves_rules::{Card, Foundation, Game};

/// The table as lines of text.
pub fn of(game: &Game) -> String {
    let position = game.position();
    let name = |card: Option<&Card>, blank: &str| card.map_or_else(|| blank.to_owned(), Card::to_string);
    let tops = Foundation::all().map(|foundation| name(position.foundation(foundation).last(), "--"));
    let depth = position.columns().map(|column| position.column(column).len()).max().unwrap_or(0);

    let mut lines = vec![
        format!("Foundations  {}", row(tops)),
        format!("Waste        {} (top last)", row(position.waste().iter().map(Card::to_string))),
        format!("Stock        {} (next first)", row(position.stock().iter().rev().map(Card::to_string))),
        String::new(),
        row(position.columns().map(|column| format!("{:2x}", column.index()))),
    ];
    lines
        .extend((0..depth).map(|at| row(position.columns().map(|column| name(position.column(column).get(at), "  ")))));
    lines.extend([String::new(), summary(game)]);
    lines.join("\n")
}

fn row(cells: impl Iterator<Item = String>) -> String {
    let text = cells.collect::<Vec<_>>().join(" ");
    if text.is_empty() { "--".to_owned() } else { text.trim_end().to_owned() }
}

fn summary(game: &Game) -> String {
    let figures = game.figures();
    let score = figures.score.map(|score| format!("  Score: {score}")).unwrap_or_default();
    format!("Moves: {}  Undos: {}{score}{}", figures.moves, figures.undos, if figures.won { "  Won" } else { "" })
}
