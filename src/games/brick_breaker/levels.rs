//! The walls, drawn as text. A change here changes what a seed deals.
//!
//! `.` is empty, `#` cannot be broken, `*` explodes, and `2` and `3` take that many hits. A letter is a
//! plain brick: `t`omato, `a`mber, `l`eaf, t`e`al, `s`ky, `v`iolet or `r`ose.

pub struct Level {
    pub name: &'static str,
    /// The time that earns the third star. `tests/tuning.rs` measures how hard that is.
    pub par_seconds: u32,
    /// Rows of 13 from the top of the field, with white space between.
    pub rows: &'static str,
}

pub const LEVELS: [Level; 15] = [
    Level {
        name: "Rainbow",
        par_seconds: 40,
        rows: "
            .............
            .............
            .............
            .rrrrrrrrrrr.
            .ttttttttttt.
            .aa*aaaaa*aa.
            .lllllllllll.
            .sssssssssss.",
    },
    Level {
        name: "Pyramid",
        par_seconds: 40,
        rows: "
            .............
            .............
            ......2......
            .....a2a.....
            ....aaaaa....
            ...ttt*ttt...
            ..ttttttttt..
            .rrr*rrr*rrr.
            vvvvvvvvvvvvv",
    },
    Level {
        name: "Sweetheart",
        par_seconds: 40,
        rows: "
            .............
            .............
            ...rr...rr...
            ..rttr.rttr..
            .rtaatrtaatr.
            .rta*a2a*atr.
            ..rtaa2aatr..
            ...rta*atr...
            ....rtatr....
            .....rtr.....
            ......r......",
    },
    Level {
        name: "Short fuse",
        par_seconds: 20,
        rows: "
            .............
            .............
            sssssssssssss
            s***********s
            eeeeeeeeeee*e
            lllllllllll*l
            a***********a
            t*ttttttttttt
            2*22222222222",
    },
    Level {
        name: "Columns",
        par_seconds: 45,
        rows: "
            .............
            .............
            .22.22.22.22.
            .vv.ss.ee.ll.
            .vv.s*.*e.ll.
            .vv.ss.ee.ll.
            .*v.ss.ee.l*.
            .vv.ss.ee.ll.
            .vv.ss.ee.ll.
            .##.22.22.##.",
    },
    Level {
        name: "Goldfish",
        par_seconds: 45,
        rows: "
            .............
            .s...........
            ......tt.....
            s...aaaaa...t
            ...aaataaa.tt
            ..a#aataaattt
            ..aaa*t*a22t.
            ...2aataaattt
            ....aaaaa..tt
            ......tt....t
            .............
            ee.ee.e.ee.ee",
    },
    Level {
        name: "Chequers",
        par_seconds: 55,
        rows: "
            .............
            .............
            2.2.2.2.2.2.2
            .v.v.v.v.v.v.
            r.r.*.r.*.r.r
            .t.t.t.t.t.t.
            a.*.a.3.a.*.a
            .l.l.l.l.l.l.
            e.e.e.*.e.e.e
            .s.s.s.s.s.s.
            #...2...2...#",
    },
    Level {
        name: "Toadstool",
        par_seconds: 40,
        rows: "
            .............
            .............
            ....ttttt....
            ..tt2ttt2tt..
            .tttt*t*tttt.
            .t2ttt2ttt2t.
            ttt*ttttt*ttt
            .##.aaaaa.##.
            .....a*a.....
            .....aaa.....
            .l..aa3aa..l.
            lll.......lll",
    },
    Level {
        name: "Side door",
        par_seconds: 55,
        rows: "
            .............
            .............
            ..rrrrrrrrr..
            ..v*vvvvv*v..
            ..sssssssss..
            ..eeee*eeee..
            ..lllllllll..
            ..a*aaaaa*a..
            ..2ttttttt2..
            ..###333###..",
    },
    Level {
        name: "Rocket",
        par_seconds: 55,
        rows: "
            .............
            ......3......
            .a...rrr...a.
            ....22222....
            ....ss#ss...a
            a...sssss....
            ....ss*ss....
            ...vss*ssv.a.
            ..vvss*ssvv..
            ..v2#2*2#2v..
            .....tat.....
            ......t......",
    },
    Level {
        name: "Gemstone",
        par_seconds: 55,
        rows: "
            .............
            ......3......
            .....2e2.....
            #...2ese2...#
            ...2esvse2...
            ..2esv*vse2..
            .3esv***vse3.
            ..2esv*vse2..
            ...2esvse2...
            #...2ese2...#
            .....2e2.....
            ......3......",
    },
    Level {
        name: "Switchback",
        par_seconds: 80,
        rows: "
            .............
            rrr*rrrrr*rrr
            vvvvvv*vvvvvv
            ......2##*2##
            .............
            sss*sssss*sss
            eeeeeeeeeeeee
            ##2*##2......
            .............
            llllll*llllll
            aaaaaaaaaaaaa",
    },
    Level {
        name: "Night owl",
        par_seconds: 60,
        rows: "
            .............
            ..v.......v..
            ..vvvvvvvvv..
            ..v222v222v..
            ..v2*2v2*2v..
            ..v222a222v..
            .svvvvavvvvs.
            .ssvrrrrrvss.
            .ssvrr*rrvss.
            ..svrrrrrvs..
            ....a...a....
            ##33l...l33##",
    },
    Level {
        name: "Powder room",
        par_seconds: 50,
        rows: "
            .............
            .............
            33333.#.33333
            3t*t3...3a*a3
            3***3.r.3***3
            3t*t3.r.3a*a3
            22222.r.22222
            ......r......
            .eee2***2sss.
            .e*e2lll2s*s.
            .#2#.....#2#.",
    },
    Level {
        name: "The keep",
        par_seconds: 90,
        rows: "
            .............
            ......r......
            3.3...rr..3.3
            222...2...222
            s*s.3.3.3.s*s
            sss.22222.sss
            s#svvv*vvvs#s
            sssv*vvv*vsss
            e*eeee*eeee*e
            eeee22222eeee
            2222#a*a#2222
            ##33#...#33##",
    },
];
