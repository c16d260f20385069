const ball = (x: number, y: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="10" fill="${fill}"/><circle cx="${x}" cy="${y}" r="10" fill="url(#shine)"/>`

/** The app's icon as a data URL. With no `corner` it fills its square, for a system that cuts its own shape. */
export function icon(corner: number): string {
  const inset = corner ? 0 : 12
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="${-inset} ${-inset} ${64 + 2 * inset} ${64 + 2 * inset}">
    <radialGradient id="shine" cx=".38" cy=".28" r=".8"><stop stop-color="#fff" stop-opacity=".7"/><stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-opacity=".4"/></radialGradient>
    <rect x="${-inset}" y="${-inset}" width="100%" height="100%" rx="${corner}" fill="#161b27"/>
    ${ball(17, 47, '#00a765')}${ball(32, 32, '#ff9522')}${ball(47, 17, '#4b81f9')}</svg>`
  return `data:image/svg+xml,${encodeURIComponent(svg.replace(/>\s+</g, '><'))}`
}
