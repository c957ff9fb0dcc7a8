//! Chances and other figures, as they are shown.

/// `number`, with the language's decimal mark.
pub fn decimal(number: impl ToString) -> String {
    number.to_string().replace('.', &say!(decimal_mark))
}

/// A chance in tenths of a percent, as it is shown: in whole percents, but for those near either end.
///
/// Halves go to the even side, so that a chance and its opposite add up.
fn tenths(chance: f64) -> i32 {
    // Two solvers that agree on a half must not be parted by their arithmetic.
    let exact = (chance * 1e6).round() / 1e3;
    let step = if exact < 9.5 || exact > 990.5 && exact < 1000.0 { 1.0 } else { 10.0 };
    ((exact / step).round_ties_even() * step) as i32
}

fn in_figures(tenths: i32) -> String {
    say!(percentage, number = f64::from(tenths) / 10.0)
}

/// Writes a chance that has been rounded to `tenths`.
fn written(chance: f64, tenths: i32) -> String {
    match tenths {
        ..=0 if chance > 0.0 => format!("<{}", in_figures(1)),
        1000 if chance < 1.0 => format!(">{}", in_figures(999)),
        _ => in_figures(tenths),
    }
}

/// A chance from 0 to 1 as a percentage. Only the impossible shows as 0%, and only the certain as 100%.
pub fn percent(chance: f64) -> String {
    written(chance, tenths(chance))
}

/// The chance that [`percent`] shows, for sums that must come out as the player would work them.
pub fn as_shown(chance: f64) -> f64 {
    f64::from(tenths(chance)) / 1000.0
}

/// The three parts of a whole, as percentages that add up to 100.
///
/// The first is its [`percent`], and so is the smaller of the others. The larger takes what is left.
pub fn shares(parts: [f64; 3]) -> [String; 3] {
    let (smaller, larger) = if parts[1] < parts[2] { (1, 2) } else { (2, 1) };
    let mut shown = parts.map(tenths);
    shown[smaller] = shown[smaller].min(1000 - shown[0]);
    shown[larger] = 1000 - shown[0] - shown[smaller];
    [0, 1, 2].map(|part| written(parts[part], shown[part]))
}

/// An estimated chance, as in "~85%". It never shows as certain.
pub fn rough_percent(chance: f64) -> String {
    format!("~{}", uncertain_percent(chance))
}

/// The same for a sentence, where a small `~` would pass for a minus: "about 85%".
pub fn about_percent(chance: f64) -> String {
    say!(about_percentage, percentage = uncertain_percent(chance))
}

/// The figure of an estimate, for a sentence that has already said that it is one.
pub fn uncertain_percent(chance: f64) -> String {
    in_figures(uncertain_tenths(chance))
}

/// What is shown of a chance, or of an estimate of one, as a number: two that look alike give the same.
pub fn shown_step(chance: f64, is_an_estimate: bool) -> i32 {
    match chance {
        1.0 => i32::MAX,
        _ if is_an_estimate => uncertain_tenths(chance),
        0.0 => i32::MIN,
        _ => tenths(chance),
    }
}

fn uncertain_tenths(chance: f64) -> i32 {
    match tenths(chance) {
        // An estimate cannot tell one faint chance from another.
        ..5 => 0,
        5..10 => 10,
        tenths => tenths.min(999),
    }
}

/// `value` to two decimal places at most, and with an exponent once it is too long to read.
pub fn figure(value: f64) -> String {
    match value.abs() {
        size if size >= 1e9 || size > 0.0 && size < 0.005 => decimal(format!("{value:.1e}")),
        _ => decimal((value * 100.0).round() / 100.0 + 0.0),
    }
}
