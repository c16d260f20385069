const common = 'lines98 points=5,1,0'

/** Rules as text for games with pieces, a goal and a turn limit, from the easiest to the hardest. */
export const stages = {
  plain7: `${common} colorCount=4 opening=8 goal=15 turnLimit=12 width=7 height=7`,
  plain8: `${common} colorCount=5 opening=10 goal=25 turnLimit=20 width=8 height=8`,
  cross: `${common} colorCount=5 opening=10 goal=25 turnLimit=20 map=xx.....xx/xx.....xx/........./........./........./........./........./xx.....xx/xx.....xx`,
  door: `${common} colorCount=5 opening=12 goal=30 turnLimit=24 map=........./........./........./........./xxx...xxx/........./........./........./.........`,
  markRow: `${common} colorCount=5 opening=10 goal=marks turnLimit=16 map=......../......../......../.mmmmm../......../......../......../........`,
  markPillars: `${common} colorCount=4 opening=10 goal=marks turnLimit=20 map=......../...mm.../......../.m.xx.../.m.xx.../......../...mm.../........`,
  stones: `${common} colorCount=5 opening=10 goal=stones turnLimit=20 map=......../..s...../.....s../......../...s...s/.s....../.....s../........`,
  stoneDam: `${common} colorCount=5 opening=12 goal=stones turnLimit=27 map=........./........./........./........./sssssssss/........./........./........./.........`,
  wildDoor: `${common} colorCount=6 opening=12 wildEvery=10 goal=35 turnLimit=25 map=........./........./........./........./xxx...xxx/........./........./........./.........`,
  wildMarks: `${common} colorCount=6 opening=10 wildEvery=10 goal=marks turnLimit=28 map=......../.m....m./..m..m../......../......../..m..m../.m....m./........`,
  vault: `${common} colorCount=5 opening=12 goal=marks turnLimit=28 map=........./........./..sssss../....m..../m.x.m.x.m/....m..../..sssss../........./.........`,
  rooms: `${common} colorCount=6 opening=12 wildEvery=12 goal=marks turnLimit=21 map=....x..../.m..x..../.m..s..../.m..s..../....m..../....s..m./....s..m./....x..m./....x....`,
}
