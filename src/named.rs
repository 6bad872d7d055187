//! Serde for the enums that `rules!` defines. Only this crate knows whether its `serde` feature is on.

#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_for_named {
    ($name:ident) => {
        impl $crate::__private::serialize::Serialize for $name {
            fn serialize<__S>(&self, to: __S) -> ::core::result::Result<__S::Ok, __S::Error>
            where
                __S: $crate::__private::serialize::Serializer,
            {
                to.serialize_str(self.key())
            }
        }

        impl<'de> $crate::__private::serialize::Deserialize<'de> for $name {
            fn deserialize<__D>(from: __D) -> ::core::result::Result<Self, __D::Error>
            where
                __D: $crate::__private::serialize::Deserializer<'de>,
            {
                $crate::__private::serialize::deserialize_named(from, Self::key)
            }
        }
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_for_named {
    ($name:ident) => {};
}
