import sharp from 'sharp'

const ball = (x: number, y: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="10" fill="${fill}"/><circle cx="${x}" cy="${y}" r="10" fill="url(#shine)"/>`

/** How much of the icon a system cuts away, which decides its corners and its margin. */
const shapes = {
  rounded: { corner: 14, inset: 0 },
  /** iOS rounds the corners itself, and paints what is transparent black. */
  square: { corner: 0, inset: 4 },
  /** Android may keep no more than a circle, 80% of the width across. */
  maskable: { corner: 0, inset: 12 },
}

type Shape = keyof typeof shapes

function draw(shape: Shape, size: number): string {
  const { corner, inset } = shapes[shape]
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${-inset} ${-inset} ${64 + 2 * inset} ${64 + 2 * inset}">
    <radialGradient id="shine" cx=".38" cy=".28" r=".8"><stop stop-color="#fff" stop-opacity=".7"/><stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-opacity=".4"/></radialGradient>
    <rect x="${-inset}" y="${-inset}" width="100%" height="100%" rx="${corner}" fill="#161b27"/>
    ${ball(17, 47, '#00a765')}${ball(32, 32, '#ff9522')}${ball(47, 17, '#4b81f9')}</svg>`
  return svg.replace(/>\s+</g, '><')
}

/** The icon of the browser's tab, as a data URL. */
export const svgIcon = `data:image/svg+xml,${encodeURIComponent(draw('rounded', 512))}`

/** The icon for a home screen, as a data URL. Installers take PNG and no SVG. */
export async function pngIcon(shape: Shape, size: number): Promise<string> {
  const png = await sharp(Buffer.from(draw(shape, size)))
    .png({ palette: true })
    .toBuffer()
  return `data:image/png;base64,${png.toString('base64')}`
}
