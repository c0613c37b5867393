//! The values that acts carry.

use std::fmt;

use serde_core::de::{Deserialize, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};

use super::limits::MAX_NAME_BYTES;

/// What an act tells, offers or confirms. A frame's fields keep their order.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing is known.
    #[default]
    Null,
    /// Yes or no.
    Bool(bool),
    /// A whole number.
    Integer(i128),
    /// A number with a fraction.
    Decimal(f64),
    /// Text, which is never read as a template.
    Text(String),
    /// Several values.
    List(Vec<Value>),
    /// Named values.
    Frame(Vec<(String, Value)>),
}

impl Value {
    /// A frame with these fields.
    pub fn frame<K: Into<String>>(fields: impl IntoIterator<Item = (K, Value)>) -> Self {
        Self::Frame(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    /// Whether there is nothing to say.
    pub(crate) fn is_blank(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.trim().is_empty(),
            Self::List(items) => items.iter().all(Self::is_blank),
            Self::Frame(fields) => {
                fields.iter().all(|(name, value)| is_metadata(name) || value.is_blank())
            }
            Self::Bool(_) | Self::Integer(_) | Self::Decimal(_) => false,
        }
    }

    /// Whether this is a number with no unit, even one that came as text.
    pub(crate) fn is_number(&self) -> bool {
        match self {
            Self::Integer(_) | Self::Decimal(_) => true,
            Self::Text(text) => {
                text.starts_with(|c: char| c.is_ascii_digit())
                    && text.bytes().all(|b| b.is_ascii_digit() || b == b'.' || b == b',')
            }
            _ => false,
        }
    }

    /// Yes or no, even when it came as text.
    pub(crate) fn truth(&self) -> Option<bool> {
        match self {
            Self::Bool(truth) => Some(*truth),
            Self::Text(text) if text.eq_ignore_ascii_case("true") => Some(true),
            Self::Text(text) if text.eq_ignore_ascii_case("false") => Some(false),
            _ => None,
        }
    }

    /// The items of a list, or the value itself.
    pub(crate) fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            other => std::slice::from_ref(other),
        }
    }

    /// What to call this value's type in an error.
    pub(crate) fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Integer(_) | Self::Decimal(_) => "a number",
            Self::Text(_) => "a string",
            Self::List(_) => "a list",
            Self::Frame(_) => "an object",
        }
    }
}

/// Serializers add fields such as `@class`, which are not for the listener.
pub(crate) fn is_metadata(field: &str) -> bool {
    field.starts_with(['@', '$']) || field.starts_with("__")
}

macro_rules! conversions {
    ($($variant:ident from $($source:ty),+;)*) => {$($(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )+)*};
}
conversions! {
    Bool from bool;
    Integer from i32, i64, u32, u64;
    Text from &str, String;
}

impl From<f64> for Value {
    fn from(value: f64) -> Self {
        // Below 2^53 a whole float is exactly that integer.
        if value.fract() == 0.0 && value.abs() < 9e15 {
            Self::Integer(value as i128)
        } else {
            Self::Decimal(value)
        }
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut fields = Vec::with_capacity(5);
        while let Some((name, value)) = source.next_entry::<String, _>()? {
            if name.len() > MAX_NAME_BYTES {
                let problem = format!("a field's name is longer than {MAX_NAME_BYTES} bytes");
                return Err(A::Error::custom(problem));
            }
            fields.push((name, value));
        }
        Ok(Value::Frame(fields))
    }
}
