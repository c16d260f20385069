import { expect, test } from 'vitest'
import de from './de.js'
import en from './en.js'
import es from './es.js'
import fr from './fr.js'
import ja from './ja.js'
import pt from './pt.js'
import ru from './ru.js'
import vi from './vi.js'
import zh from './zh.js'

test.each([
  ['one ball still in the way', en],
  ['eine Kugel ist noch im Weg', de],
  ['aún estorba una bola', es],
  ['une bille gêne encore', fr],
  ['まだ1個が邪魔', ja],
  ['uma bola ainda atrapalha', pt],
  ['один шар ещё мешает', ru],
  ['vẫn vướng 1 bóng', vi],
  ['仍有 1 个球挡路', zh],
])('a sentence says "%s" just when its reason has a blocker', (clause, words) => {
  const forms = [words.does, words.did, (reason) => words.wouldHave('a1-b1', reason)]
  for (const type of ['builds', 'frees'])
    for (const say of forms) {
      const reason = { type, cells: [1, 2, 3, 4], color: 'red', missing: 1 }
      expect(say(reason)).not.toContain(clause)
      expect(say({ ...reason, blocker: 0 })).toContain(clause)
    }
})

test.each([
  ['mark', 'stone', en],
  ['Zielfeld', 'Stein', de],
  ['marca', 'piedra', es],
  ['marque', 'pierre', fr],
  ['マーク', '石', ja],
  ['marca', 'pedra', pt],
  ['метку', 'камень', ru],
  ['dấu', 'đá', vi],
  ['标记', '石头', zh],
])('reasons name a %s and a %s', (mark, stone, { does }) => {
  const builds = { type: 'builds', cells: [1, 2], color: 'red', missing: 3 }
  expect(does({ type: 'takesMarks', cells: [1] })).toContain(mark)
  expect(does({ type: 'breaksStones', cells: [1] })).toContain(stone)
  expect(does({ ...builds, toward: 'marks' })).toContain(mark)
  expect(does({ ...builds, toward: 'stones' })).toContain(stone)
  expect(does(builds)).not.toMatch(new RegExp(`${mark}|${stone}`))
})
