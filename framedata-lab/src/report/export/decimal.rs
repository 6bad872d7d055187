//! Lengths as JSON numbers that never pass through a float.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use crate::output::exact;
use framedata_core::Length;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Decimal(pub Length);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        exact(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        // Formatters write very small numbers with an exponent, which a float prints back in full.
        let length = match text.parse::<f64>() {
            Ok(number) if text.contains(['e', 'E']) => number.to_string().parse(),
            _ => text.parse(),
        };
        length.map(Self).map_err(de::Error::custom)
    }
}
