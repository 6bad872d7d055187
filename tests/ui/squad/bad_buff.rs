framedata::squad::unit! {
    BAD_BUFFS { moving: 1, buffs { crit { delay: 0 } crit { delay: 1 } spark { delay: 0, on_spark: true } } }
}

fn main() {}
