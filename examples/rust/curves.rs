//! Curves in Rust, through the C entry point of easecheck.h. They need no crate. Check them with:
//!
//! ```sh
//! rustc --edition 2021 --crate-type cdylib -O examples/rust/curves.rs -o curves.so
//! easecheck run native:curves.so --waivers examples/few-curves.json
//! ```
use std::f32::consts::FRAC_PI_2;
use std::ffi::{c_char, c_int};
use std::{panic, slice};

/// The curve with one of DOTween's ordinals, which `easecheck list curves` shows.
fn curve(ease: i32) -> Option<fn(f32) -> f32> {
    Some(match ease {
        1 => |t| t,
        3 => |t| (t * FRAC_PI_2).sin(),
        5 => |t| t * t,
        6 => |t| 1.0 - (1.0 - t).powi(2),
        17 => |t| match t {
            0.0 => 0.0,
            _ => (10.0 * (t - 1.0)).exp2(),
        },
        _ => return None,
    })
}

const ANSWERED: c_int = 0;
const UNSUPPORTED: c_int = 1;
const REFUSED: c_int = 2;

unsafe extern "C" fn dotween_curve(
    ease: i32,
    t: *const f32,
    value: *mut f32,
    count: usize,
) -> c_int {
    let Some(curve) = curve(ease) else {
        return UNSUPPORTED;
    };
    // A panic must not unwind into C. Its message goes to standard error.
    let outcome = panic::catch_unwind(|| {
        // SAFETY: both arrays have `count` items, and they never overlap.
        let times = unsafe { slice::from_raw_parts(t, count) };
        let values = unsafe { slice::from_raw_parts_mut(value, count) };
        for (value, &t) in values.iter_mut().zip(times) {
            *value = curve(t);
        }
    });
    outcome.map_or(REFUSED, |()| ANSWERED)
}

/// The struct `easecheck_port`.
#[repr(C)]
pub struct Port {
    version: i32,
    name: *const c_char,
    last_error: Option<extern "C" fn() -> *const c_char>,
    dotween_curve: unsafe extern "C" fn(i32, *const f32, *mut f32, usize) -> c_int,
    other_ops: [Option<extern "C" fn()>; 5],
}

#[no_mangle]
pub extern "C" fn easecheck_entry() -> &'static Port {
    const PORT: Port = Port {
        version: 1,
        name: c"Rust example".as_ptr(),
        last_error: None,
        dotween_curve,
        other_ops: [None; 5],
    };
    &PORT
}
