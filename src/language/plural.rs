//! A catalog's `Plural-Forms`: a C expression in `n` that gives the number of the form to use.

/// Far longer than any language's. It bounds how deep the parser and the evaluator recurse.
const LONGEST_RULE: usize = 400;
pub const MOST_FORMS: usize = 6;
/// Every language's forms all turn up below this count.
const COUNTS_TRIED: u64 = 1100;

/// From the loosest to the tightest. In each row, an operator comes before any that it starts with.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

#[derive(Clone)]
enum Expression {
    Count,
    Number(u64),
    Binary(&'static str, Box<[Self; 2]>),
    Choice(Box<[Self; 3]>),
}

impl Expression {
    fn value(&self, count: u64) -> u64 {
        match self {
            Self::Count => count,
            Self::Number(number) => *number,
            Self::Choice(parts) => parts[if parts[0].value(count) == 0 { 2 } else { 1 }].value(count),
            Self::Binary(operator, sides) => {
                let (left, right) = (sides[0].value(count), sides[1].value(count));
                match *operator {
                    "||" => (left != 0 || right != 0).into(),
                    "&&" => (left != 0 && right != 0).into(),
                    "==" => (left == right).into(),
                    "!=" => (left != right).into(),
                    "<=" => (left <= right).into(),
                    ">=" => (left >= right).into(),
                    "<" => (left < right).into(),
                    ">" => (left > right).into(),
                    "+" => left.wrapping_add(right),
                    "-" => left.wrapping_sub(right),
                    "*" => left.wrapping_mul(right),
                    "/" => left.checked_div(right).unwrap_or(0),
                    _ => left.checked_rem(right).unwrap_or(0),
                }
            }
        }
    }
}

/// What is left to read, with no spaces in it.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.0 = self.0.strip_prefix(token)?;
        Some(())
    }

    fn choice(&mut self) -> Option<Expression> {
        let condition = self.binary(0)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let then = self.choice()?;
        self.take(":")?;
        Some(Expression::Choice([condition, then, self.choice()?].into()))
    }

    fn binary(&mut self, level: usize) -> Option<Expression> {
        let Some(operators) = OPERATORS.get(level) else { return self.single() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator).is_some()) {
            left = Expression::Binary(operator, [left, self.binary(level + 1)?].into());
        }
        Some(left)
    }

    fn single(&mut self) -> Option<Expression> {
        if self.take("n").is_some() {
            Some(Expression::Count)
        } else if self.take("!").is_some() {
            Some(Expression::Binary("==", [self.single()?, Expression::Number(0)].into()))
        } else if self.take("(").is_some() {
            self.choice().filter(|_| self.take(")").is_some())
        } else {
            let (digits, rest) = self.0.split_at(self.0.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.0.len()));
            self.0 = rest;
            digits.parse().ok().map(Expression::Number)
        }
    }
}

/// How many forms a language has, and which goes with each count.
#[derive(Clone)]
pub struct PluralRule {
    pub forms: usize,
    expression: Expression,
    /// For each form, how many of the counts that were tried go with it.
    counts: Vec<u32>,
}

impl PluralRule {
    /// From a header such as `nplurals=2; plural=(n != 1);`. `None` unless it always gives one of its forms.
    pub fn read(header: &str) -> Option<Self> {
        let bare: String = header.split_whitespace().collect();
        let (forms, rule) = bare.strip_prefix("nplurals=")?.split_once(";plural=")?;
        let forms = forms.parse().ok().filter(|forms| *forms <= MOST_FORMS && rule.len() <= LONGEST_RULE)?;
        let mut parser = Parser(rule.trim_end_matches(';'));
        let expression = parser.choice().filter(|_| parser.0.is_empty())?;
        let mut rule = Self { forms, expression, counts: vec![0; forms] };
        for count in 0..COUNTS_TRIED {
            let form = rule.form(count);
            *rule.counts.get_mut(form)? += 1;
        }
        Some(rule)
    }

    /// Counted from 0.
    pub fn form(&self, count: u64) -> usize {
        self.expression.value(count).try_into().unwrap_or(usize::MAX)
    }

    /// Whether `form` goes with one count only, and so need not say it.
    pub fn is_for_one_count(&self, form: usize) -> bool {
        self.counts.get(form).is_none_or(|counts| *counts <= 1)
    }
}
