// How colours compare, to an eye.

export type Rgb = number[];

const linear = (color: Rgb) => color.map((byte) => byte / 255).map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
const weighed = (color: Rgb, weights: number[]) => linear(color).reduce((sum, it, channel) => sum + it * weights[channel], 0);
const luminance = (color: Rgb) => weighed(color, [0.2126, 0.7152, 0.0722]);

function lab(color: Rgb): number[] {
  const shares = [weighed(color, [0.4339, 0.3762, 0.1899]), luminance(color), weighed(color, [0.0177, 0.1095, 0.8728])];
  const [x, y, z] = shares.map((it) => (it > 0.008856 ? Math.cbrt(it) : 7.787 * it + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The first colour in a computed style. */
export const rgb = (style: string): Rgb => /rgba?\((\d+), (\d+), (\d+)/.exec(style)!.slice(1).map(Number);

/** WCAG's ratio. */
export function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** CIELAB's: 0 for a grey, and 50 or more for a bright colour. */
export const chroma = (color: Rgb): number => Math.hypot(...lab(color).slice(1));

/** In degrees, as in `hsl()`. */
export const hue = ([r, g, b]: Rgb): number => ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;

/** The names of the pairs that are nearer than `least` in CIELAB, where 2 is barely seen. */
export function lookalikes(colors: Record<string, Rgb>, least: number): string[] {
  const all = Object.entries(colors);
  const distance = (one: Rgb, other: Rgb) => Math.hypot(...lab(one).map((it, axis) => it - lab(other)[axis]));
  return all.flatMap(([name, color], place) =>
    all.slice(place + 1).flatMap(([other, its]) => (distance(color, its) < least ? [`${name} and ${other}`] : [])),
  );
}
