//! 512 bits as one value, on whatever vector registers the processor has.
//!
//! A kernel is written once, over [`Simd`], and marked `#[inline(always)]`. [`dispatch`] compiles it
//! for each back end and runs the one that was detected.

use std::ops::{BitAnd, BitOr, BitXor};
use std::sync::OnceLock;

#[cfg(target_arch = "x86_64")]
use pulp::x86::{V3, V4};

/// The games that a kernel plays at once: one for each bit.
pub const LANES: usize = 512;
pub const WORDS: usize = LANES / 64;

/// A set of lanes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Bits(pub [u64; WORDS]);

impl Bits {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The lanes before `count`.
    pub fn below(count: usize) -> Self {
        Self(std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(word * 64) as u32)))
    }

    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }
}

/// A set of lanes in registers.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    fn without(self, other: Self) -> Self;
    fn is_empty(self) -> bool;
    fn store(self) -> Bits;
}

/// Proof that the processor has a back end's instructions.
pub trait Simd: Copy {
    type Lanes: Lanes;

    fn load(self, bits: &Bits) -> Self::Lanes;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    #[cfg(target_arch = "x86_64")]
    Avx512(V4),
    #[cfg(target_arch = "x86_64")]
    Avx2(V3),
    Plain,
}

impl Backend {
    /// The widest that the processor runs and the variable `CASTLE_SIMD` allows.
    pub fn detect() -> Self {
        static DETECTED: OnceLock<Backend> = OnceLock::new();
        *DETECTED.get_or_init(|| Self::widest(&std::env::var("CASTLE_SIMD").unwrap_or_default()))
    }

    /// Those that the processor runs, each once, the widest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            V4::try_new().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            V3::try_new().map(Self::Avx2),
            Some(Self::Plain),
        ]
        .into_iter()
        .flatten()
    }

    /// The widest that the processor runs, up to the one named `cap`. Any other name caps nothing.
    pub fn widest(cap: &str) -> Self {
        let is_allowed = |backend: &Self| match backend {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) if cap.eq_ignore_ascii_case("avx2") => false,
            _ => !cap.eq_ignore_ascii_case("plain"),
        };
        Self::available().find(is_allowed).unwrap_or(Self::Plain)
    }
}

/// Evaluates `$kernel` with `$simd` bound to the [`Simd`] of `$backend`.
macro_rules! dispatch {
    ($backend:expr, |$simd:ident| $kernel:expr) => {
        match $backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512($simd) => $simd.vectorize($crate::puzzle::solve::auto::kernel::simd::once(
                #[inline(always)]
                || $kernel,
            )),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2($simd) => $simd.vectorize($crate::puzzle::solve::auto::kernel::simd::once(
                #[inline(always)]
                || $kernel,
            )),
            Backend::Plain => {
                let $simd = $crate::puzzle::solve::auto::kernel::simd::Plain;
                $kernel
            }
        }
    };
}
pub(crate) use dispatch;

/// Makes a closure `FnOnce` only. Any other is called through a shim that may not be inlined, and
/// the kernel would then be compiled without its back end's instructions.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn once<R, F: FnOnce() -> R>(closure: F) -> F {
    closure
}

/// Defines a back end from what it does to one register.
macro_rules! backend {
    ($name:ident: $simd:ident in $token:ty, [$register:ty; $count:literal], |$a:ident, $b:ident| {
        and: $and:expr, or: $or:expr, xor: $xor:expr, without: $without:expr, is_zero: $is_zero:expr $(,)?
    }) => {
        #[derive(Clone, Copy)]
        pub struct $name($token, [$register; $count]);

        impl Simd for $token {
            type Lanes = $name;

            #[inline(always)]
            fn load(self, bits: &Bits) -> $name {
                $name(self, pulp::cast(bits.0))
            }
        }

        impl Lanes for $name {
            backend!(@binary without, $simd, $a, $b, $without);

            #[inline(always)]
            fn is_empty(self) -> bool {
                let ($simd, mut $a) = (self.0, self.1[0]);
                for &$b in &self.1[1..] {
                    $a = $or;
                }
                $is_zero
            }

            #[inline(always)]
            fn store(self) -> Bits {
                Bits(pulp::cast(self.1))
            }
        }

        impl BitAnd for $name {
            type Output = Self;
            backend!(@binary bitand, $simd, $a, $b, $and);
        }

        impl BitOr for $name {
            type Output = Self;
            backend!(@binary bitor, $simd, $a, $b, $or);
        }

        impl BitXor for $name {
            type Output = Self;
            backend!(@binary bitxor, $simd, $a, $b, $xor);
        }
    };
    (@binary $method:ident, $simd:ident, $a:ident, $b:ident, $result:expr) => {
        #[inline(always)]
        fn $method(mut self, other: Self) -> Self {
            let $simd = self.0;
            for index in 0..self.1.len() {
                let ($a, $b) = (self.1[index], other.1[index]);
                self.1[index] = $result;
            }
            self
        }
    };
}

/// Ordinary words, which the compiler packs into the vectors that every such processor has.
#[derive(Clone, Copy)]
pub struct Plain;

backend!(PlainLanes: _simd in Plain, [u64; 8], |a, b| {
    and: a & b,
    or: a | b,
    xor: a ^ b,
    without: a & !b,
    is_zero: a == 0,
});

#[cfg(target_arch = "x86_64")]
backend!(Avx2Lanes: simd in V3, [std::arch::x86_64::__m256i; 2], |a, b| {
    and: simd.avx2._mm256_and_si256(a, b),
    or: simd.avx2._mm256_or_si256(a, b),
    xor: simd.avx2._mm256_xor_si256(a, b),
    without: simd.avx2._mm256_andnot_si256(b, a),
    is_zero: simd.avx._mm256_testz_si256(a, a) == 1,
});

#[cfg(target_arch = "x86_64")]
backend!(Avx512Lanes: simd in V4, [std::arch::x86_64::__m512i; 1], |a, b| {
    and: simd.avx512f._mm512_and_si512(a, b),
    or: simd.avx512f._mm512_or_si512(a, b),
    xor: simd.avx512f._mm512_xor_si512(a, b),
    without: simd.avx512f._mm512_andnot_si512(b, a),
    is_zero: simd.avx512f._mm512_test_epi64_mask(a, a) == 0,
});
