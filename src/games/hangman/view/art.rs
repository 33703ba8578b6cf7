//! The SVG of the two drawings, in a 200×200 box. `style/games/hangman/scene.css` colours and moves it.

/// It runs far out of the box on both sides, to fill a board of any shape.
pub const LANDSCAPE: &str = r#"<g class="backdrop">
    <g class="by-day"><circle class="halo" cx="181" cy="52" r="21"/><circle class="sun" cx="181" cy="52" r="14"/></g>
    <g class="by-night"><path class="sun" d="M181 37a15 15 0 1 0 14 21a13 13 0 0 1-14-21z"/>
    <path class="stars" d="M12 34h0M72 66h0M94 100h0M160 92h0M194 14h0M-24 20h0M-44 88h0M22 112h0M226 70h0M252 26h0
    M-90 44h0M290 96h0M30-8h0M110-22h0M172-12h0M74-50h0"/></g>
    <path class="cloud" d="M-12 82a8 8 0 0 1 2-16a12 12 0 0 1 23-2a9 9 0 0 1 5 18zM166 116a6 6 0 0 1 2-12a10 10 0 0 1 19-1
    a6.5 6.5 0 0 1 3 13zM232 52a7 7 0 0 1 2-14a11 11 0 0 1 21-1a7.5 7.5 0 0 1 3 15zM-96 40a7 7 0 0 1 2-14a11 11 0 0 1 21-1
    a7.5 7.5 0 0 1 3 15zM40-16a7 7 0 0 1 2-14a11 11 0 0 1 21-1a7.5 7.5 0 0 1 3 15z"/>
    <path class="far" d="M-760 144q60-36 120 0t120 0 120 0 120 0 120 0 120 0 120 0 120 0 120 0 120 0 120 0 120 0 120 0 120 0v50H-760z"/>
    <path class="near" d="M-820 162q80-26 160 0t160 0 160 0 160 0 160 0 160 0 160 0 160 0 160 0 160 0 160 0v40H-820z"/>
    <path class="trunk" d="M181 150h4v18h-4zM-32 146h5v24h-5zM252 146h4v16h-4z"/>
    <path class="trees" d="M176 156a8 8 0 0 1-3-15a10 10 0 0 1 20 0a8 8 0 0 1-3 15zM-39 153a11 11 0 0 1-4-20a13.5 13.5 0 0 1 27 0
    a11 11 0 0 1-4 20zM247 150a8 8 0 0 1-3-15a10 10 0 0 1 20 0a8 8 0 0 1-3 15z"/></g>
    <path class="grass" d="M-800 180H-60q160-14 320 0h740v30H-800z"/>
    <path class="tufts" d="M10 190l-2-4m5 4v-6m3 6 2-4M166 187l-2-4m5 4v-6m3 6 2-4M-48 193l-2-4m5 4v-6m3 6 2-4M236 192l-2-4m5 4v-6m3 6 2-4"/>
    <path class="petals" d="M190 190h0M28 194h0M-18 188h0M216 186h0"/><path class="pollen" d="M190 190h0M28 194h0M-18 188h0M216 186h0"/>"#;

/// Each timber ends at the face of the one that carries it.
pub const GALLOWS: &str = r#"<ellipse class="shadow" cx="48" cy="186" rx="28" ry="4"/>
    <path class="timber dark" d="M54 56 84 26h13L54 69zM41 160l-15 24h15zM54 160l15 24H54z"/>
    <path class="timber" d="M41 26h13v159H41z"/>
    <g transform="translate(126 26)"><path class="rope" d="M-2 0v22l-1.5 5 3.5-2 3.5 2L2 22V0z"/></g>
    <rect class="timber" x="30" y="13" width="114" height="13" rx="3"/>
    <path class="grain" d="M60 18h26m8 3h16M46 76v26m3 12v22"/><path class="nail" d="M47.5 19.5h0M47.5 176h0"/>
    <path class="knot" d="M121 14a2.5 2.5 0 0 1 5 0v11a2.5 2.5 0 0 1-5 0zM126 14a2.5 2.5 0 0 1 5 0v11a2.5 2.5 0 0 1-5 0z"/>"#;

// The man is drawn around his neck, and a limb hangs straight down from its joint.

pub const HEAD: &str = r#"<path class="skin" d="M-15-18a4 4 0 1 0 0 8M15-18a4 4 0 1 1 0 8"/><circle class="skin" cy="-15" r="16"/>
    <path class="hat" d="M-12.5-26a12.5 12 0 0 1 25 0z"/><rect class="hat" x="-19" y="-27" width="38" height="4.5" rx="2.2"/>
    <path class="cheeks" d="M-11-12h0M11-12h0"/><path class="eyes" d="M-5.5-17.5v1.5M5.5-17.5v1.5"/>
    <path class="calm" d="M-2.5-4.2q2.5 1.4 5 0"/><ellipse class="worried" cy="-4.5" rx="2" ry="2.2"/>
    <path class="sad" d="M-3-3.4q3-2.4 6 0"/>
    <g class="glad"><path d="M-8.5-16q3-4.5 6 0M2.5-16q3-4.5 6 0"/><path class="mouth" d="M-5-8h10a5 5.5 0 0 1-10 0z"/></g>
    <path class="moustache" d="M0-11.5q-3-2.5-6 1-2 2-4.5.5 1 4 6 3.5 3-.3 4.5-2 1.5 1.7 4.5 2 5 .5 6-3.5-2.5 1.5-4.5-.5-3-3.5-6-1z"/>"#;

pub const BODY: &str = r#"<path class="trousers" d="M-11.5 25h23v5q0 5-5 5h-13q-5 0-5-5z"/>
    <path class="shirt" d="M-12.5 27-11 7q1-8 11-8t11 8l1.5 20z"/><path class="stripes" d="M-10.2 11h20.4M-10.8 19h21.6"/>
    <g class="harness"><path class="knot" d="M-8.5 0h3.6v21h-3.6zM4.9 0h3.6v21H4.9z"/>
    <rect class="knot" x="-13.5" y="20" width="27" height="4" rx="2"/></g>"#;

pub const ARM: &str = r#"<g transform="translate(-9 6)"><g class="arm"><circle class="skin" cy="24" r="4.2"/>
    <path class="shirt" d="M-4 0a4 4 0 0 1 8 0v20h-8z"/></g></g>"#;

pub const LEG: &str = r#"<g transform="translate(-6 30)"><g class="leg"><path class="trousers" d="M-4.5 0h9v19h-9z"/>
    <path class="shoe" d="M4.5 19v6h-14q0-6 6-6z"/></g></g>"#;

/// Around the man, at the game's end.
pub const ENDINGS: &str = r#"<g class="rain"><path class="drops" d="M-10-50l-1 4M1-50l-1 5M12-50l-1 4"/>
    <path class="storm" d="M-12-55a6 6 0 0 1 1-12a10 10 0 0 1 19-2a7 7 0 0 1 5 14z"/></g>
    <g class="cheer"><path class="sparkle" d="M-42-34q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7zM40-42q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z
    M42 8q1 4 5 5-4 1-5 5-1-4-5-5 4-1 5-5z"/><path class="streamers" d="M-22-44l-2-4M50-10l4-1M-40 8l-4 2"/>
    <path class="streamers second" d="M20-46l2-4M-50-8l-4-2M30 30l3 3M-30 28l-3 3"/></g>"#;

/// Drawn around its middle.
pub const BALLOON: &str = r#"<g class="balloon"><path d="M0 16l-3 5h6z"/><path d="M0 17C-8 16-14 7-14-2a14 15 0 0 1 28 0C14 7 8 16 0 17z"/>
    <path class="shine" d="M-9-4q.5-6 6-8"/></g>"#;
