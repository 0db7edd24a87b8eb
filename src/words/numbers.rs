//! Numbers, shares and lengths of time in words.

use serde::{Deserialize, Serialize};

use crate::decimal::Dec;
use crate::language::with_decimal_mark;
use crate::sim::{DAY_MS, HOUR_MS, MINUTE_MS};

/// How numbers from 10,000 up are written. The variants' names are saved in the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum NumberFormat {
    /// 1.23M
    #[default]
    Short,
    /// 1,234,567
    Full,
    /// 1.23e6
    Scientific,
}

/// Below 10,000 it is written in full, whatever the format.
pub fn number(value: i64, format: NumberFormat) -> String {
    let sign = if value < 0 { "−" } else { "" };
    let size = value.unsigned_abs();
    if size < 10_000 || format == NumberFormat::Full {
        let digits = size.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        return format!("{sign}{}", groups.join(&trc!("thousands separator", ",")));
    }
    // Digits are cut rather than rounded, so that a sum never looks like more than it is.
    let exponent = size.ilog10();
    let leading = (size / 10_u64.pow(exponent - 2)) as f64 / 100.0;
    if format == NumberFormat::Scientific {
        return format!("{sign}{}e{exponent}", fixed(leading, 2));
    }

    let shift = exponent as usize % 3;
    let number = format!("{sign}{}", fixed(leading * 10_f64.powi(shift as i32), 2 - shift));
    match exponent / 3 {
        1 => trc!("thousands, short", "{number}K", number),
        2 => trc!("millions, short", "{number}M", number),
        3 => trc!("10^9, short", "{number}B", number),
        4 => trc!("10^12, short", "{number}T", number),
        5 => trc!("10^15, short", "{number}Qa", number),
        _ => trc!("10^18, short", "{number}Qi", number),
    }
}

/// With this many digits after the language's decimal mark.
pub fn fixed(value: f64, digits: usize) -> String {
    with_decimal_mark(&format!("{value:.digits$}"))
}

/// With all of its digits, and the language's decimal mark.
pub fn exact(value: Dec) -> String {
    with_decimal_mark(&value.to_string())
}

/// To one decimal place, where that says anything.
pub fn decimal(value: Dec, format: NumberFormat) -> String {
    match (value.to_f64() * 10.0).round() {
        tenths if tenths.abs() >= 1000.0 || tenths % 10.0 == 0.0 => number(value.round(), format),
        tenths => fixed(tenths / 10.0, 1).replace('-', "−"),
    }
}

/// As in "+12.5%", from a value that is already in percent.
pub fn signed_percent(value: Dec) -> String {
    format!("{}{}%", if value.is_positive() { "+" } else { "" }, decimal(value, NumberFormat::Short))
}

/// A share from 0 to 1, to the nearest whole percent.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// Rounded down to at most two units, as in "3 h 20 min".
pub fn duration(ms: u64) -> String {
    match (ms / DAY_MS, ms / HOUR_MS % 24, ms / 60_000 % 60) {
        (0, 0, 0) => tr!("{seconds} s", seconds = ms / 1000),
        (0, 0, minutes) => tr!("{minutes} min", minutes),
        (0, hours, 0) => tr!("{hours} h", hours),
        (days, 0, _) => tr!("{days} d", days),
        (0, hours, minutes) => tr!("{hours} h {minutes} min", hours, minutes),
        (days, hours, _) => tr!("{days} d {hours} h", days, hours),
    }
}

/// An estimate, in one unit, as in "about 3 h".
pub fn roughly(ms: u64) -> String {
    let nearest = |unit_ms: u64| (ms.saturating_add(unit_ms / 2) / unit_ms).max(1);
    match ms / MINUTE_MS {
        ..10 => tr!("about {minutes} min", minutes = nearest(MINUTE_MS)),
        10..90 => tr!("about {minutes} min", minutes = nearest(5 * MINUTE_MS) * 5),
        90..2880 => tr!("about {hours} h", hours = nearest(HOUR_MS)),
        _ => trn!(nearest(DAY_MS), "about {count} day", "about {count} days"),
    }
}

/// With commas between them, or "none".
pub fn listed(phrases: impl Iterator<Item = String>) -> String {
    phrases
        .reduce(|list, next| trc!("a list", "{list}, {next}", list, next))
        .unwrap_or_else(|| trc!("an empty list", "none"))
}

/// A number as a player types it, with a point or a comma. The error is a sentence for them.
pub fn read_number(typed: &str) -> Result<Dec, String> {
    let bare: String = typed.trim().trim_end_matches('%').split_whitespace().collect();
    let thousands = trc!("thousands separator", ",");
    if let Some((whole, digits)) = bare.split_once(&thousands)
        && digits.len() == 3
        && whole.contains(|digit| ('1'..='9').contains(&digit))
    {
        let (large, small) = (format!("{whole}{digits}"), with_decimal_mark(&format!("{whole}.{digits}")));
        return Err(tr!("“{typed}” can be read in two ways. Type {large} or {small}.", typed = bare, large, small));
    }
    let number = bare.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite());
    let number = Dec::from_f64(number.ok_or_else(|| tr!("“{typed}” is not a number.", typed = typed.trim()))?);
    if number.is_at_limit() { Err(tr!("“{typed}” is too large.", typed = bare)) } else { Ok(number) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_number_is_read_with_a_point_or_a_comma_unless_it_could_be_either() {
        for (typed, value) in [("2,5", 2.5), (" 2.5 ", 2.5), ("−25%", -25.0), ("0,125", 0.125), ("1 200", 1200.0)] {
            assert_eq!(read_number(typed), Ok(Dec::from_f64(value)));
        }
        for (typed, cause) in [("1,200", "two ways"), ("", "not a number"), ("NaN", "not a number"), ("1e12", "large")]
        {
            assert!(read_number(typed).unwrap_err().contains(cause), "{typed}");
        }
    }

    #[test]
    fn numbers_stay_readable_in_every_format() {
        let all = |value| {
            [NumberFormat::Short, NumberFormat::Full, NumberFormat::Scientific].map(|format| number(value, format))
        };
        assert_eq!(all(0), ["0", "0", "0"]);
        assert_eq!(all(-9_999), ["−9,999", "−9,999", "−9,999"]);
        assert_eq!(all(999_999), ["999K", "999,999", "9.99e5"]);
        assert_eq!(all(1_234_567), ["1.23M", "1,234,567", "1.23e6"]);
        assert_eq!(all(i64::MAX), ["9.22Qi", "9,223,372,036,854,775,807", "9.22e18"]);
    }
}
