// How far apart two colours look, to most eyes and to those that lack one kind of cone.
import { lightOf } from '../model/ballColors.js'

type Matrix = readonly (readonly number[])[]

// The simulation of Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
const EYES = {
  usual: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protan: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deutan: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritan: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
} satisfies Record<string, Matrix>

// The two steps to Oklab, in which equal distances look about equally large.
const TO_CONES: Matrix = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
]
const TO_OKLAB: Matrix = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
]

/** A way of seeing colour. */
export type Eye = keyof typeof EYES

/** Every eye, the usual one first. */
export const eyes = Object.keys(EYES) as Eye[]

/** How unlike two colours look to an eye: 0 if they are the same, and 1 from black to white. */
export function distance(one: string, other: string, eye: Eye = 'usual'): number {
  const [a, b] = [seenBy(eye, one), seenBy(eye, other)]
  return Math.hypot(...a.map((value, i) => value - b[i]!))
}

function seenBy(eye: Eye, hex: string): number[] {
  const light = times(EYES[eye], lightOf(hex)).map((value) => Math.min(1, Math.max(0, value)))
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt))
}

function times(matrix: Matrix, vector: number[]): number[] {
  return matrix.map((row) => row.reduce((sum, weight, i) => sum + weight * vector[i]!, 0))
}
