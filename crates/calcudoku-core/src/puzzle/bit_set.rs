/// Gives a newtype over an integer the operations of a set, one bit a member.
///
/// The set is its own iterator, smallest member first, because it is `Copy`.
macro_rules! bit_set {
    ($set:ident of $member:ident) => {
        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);

            /// The set with this member alone.
            #[inline]
            pub const fn only(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether this is a member.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.intersects(Self::only(member))
            }

            /// Whether the sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// The set with this member added.
            #[inline]
            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | Self::only(member).0)
            }

            /// The set with this member taken out.
            #[inline]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !Self::only(member).0)
            }

            /// The smallest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.is_empty() {
                    None
                } else {
                    Some($member::from_index(self.0.trailing_zeros() as usize))
                }
            }

            /// The largest member.
            #[inline]
            pub const fn highest(self) -> Option<$member> {
                if self.is_empty() {
                    None
                } else {
                    Some($member::from_index(self.0.ilog2() as usize))
                }
            }

            /// Whether there are two members or more.
            #[inline]
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$member> {
                if self.has_several() { None } else { self.first() }
            }
        }

        impl Iterator for $set {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.first()?;
                self.0 &= self.0 - 1;
                Some(member)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (Self::len(*self), Some(Self::len(*self)))
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union of the sets.
        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, std::ops::BitOr::bitor)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        bit_set!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
