const features = [
  'achievements',
  'backup',
  'coach',
  'daily',
  'editor',
  'journey',
  'lesson',
  'modes',
  'open',
  'play',
  'puzzles',
  'replay',
  'review',
  'scores',
  'settings',
  'today',
]
const inFeature = `^packages/game/src/(${features.join('|')})/`

// The layers of each package, lowest first. A layer imports only from itself and from those before
// it, types included. A name with a slash is a folder, and any other is a file.
const layers = {
  'packages/core/src': [
    ['result'],
    ['rules/'],
    ['kernel/'],
    ['board/'],
    ['turn/'],
    ['game/'],
    ['record/'],
    ['profile/'],
    ['index', 'kernel'],
  ],
  'packages/coach/src': [
    ['weights/', 'board/'],
    ['judge'],
    ['learned/'],
    ['search/'],
    ['planner/', 'solver/', 'reasons/'],
    ['players/', 'solve', 'explain'],
    ['contrast', 'clears', 'odds', 'coach'],
    ['hint', 'valuation'],
    ['paces', 'cause'],
    ['review'],
    ['worker/'],
    ['index'],
  ],
  'packages/react/src': [
    ['keepKey', 'timers', 'plural', 'messageTypes', 'gridMessages', 'locales/format'],
    ['messages', 'looks', 'effects', 'elements', 'classes', 'callbacks', 'defaults', 'useEscape'],
    ['shownIn', 'coach/messages', 'replay/messages', 'scoreboard/messages'],
    ['focus/', 'places/'],
    ['migrations/'],
    ['saves/'],
    ['store/', 'locales/'],
    ['playback/'],
    ['grid/'],
    ['hud/'],
    ['controlled/'],
    ['LinesBoard', 'useLinesStore'],
    ['client', 'index'],
    ['sound/', 'coach/', 'replay/', 'scoreboard/', 'profile/', 'gamepad/'],
  ],
  'packages/element/src': [['common/'], ['board/', 'game/'], ['locales/', 'gamepad', 'api']],
  'packages/game/src': [
    ['locales/'],
    ['model/'],
    ['shell/'],
    ['ui/'],
    features.map((name) => `${name}/`),
    ['Pages'],
    ['Frame'],
    ['LinesGame', 'LinesReview', 'LinesPuzzle', 'LinesEditor', 'index'],
  ],
}

const pattern = (root, names) =>
  `^${root}/(${names.map((name) => (name.endsWith('/') ? name : `${name}\\.tsx?$`)).join('|')})`

function layerRules([root, list]) {
  const upwards = list.map((layer, i) => ({
    name: 'layers',
    comment: `${layer.join(', ')} may import only from the layers before it.`,
    from: { path: pattern(root, layer) },
    to: { path: `^${root}/`, pathNot: pattern(root, list.slice(0, i + 1).flat()) },
  }))
  const unlisted = {
    name: 'no-layer',
    comment: 'Put this file in a layer, or list a new layer in .dependency-cruiser.js.',
    from: { path: `^${root}/`, pathNot: pattern(root, list.flat()) },
    to: {},
  }
  return [...upwards, unlisted]
}

export default {
  forbidden: [
    { name: 'file-cycle', from: {}, to: { circular: true } },
    ...Object.entries(layers).flatMap(layerRules),
    {
      name: 'features-keep-their-insides',
      comment: "A feature of the game takes only what another's index.ts exports.",
      from: { path: inFeature },
      to: { path: inFeature, pathNot: ['^packages/game/src/$1/', '/index\\.ts$'] },
    },
    {
      name: 'addons-are-strangers',
      comment: 'A host pays only for the add-on that it imports.',
      from: { path: '^packages/react/src/(sound|coach|replay|scoreboard|profile|gamepad)/' },
      to: {
        path: '^packages/react/src/(sound|coach|replay|scoreboard|profile|gamepad)/',
        pathNot: '^packages/react/src/$1/',
      },
    },
    {
      name: 'no-react',
      comment: 'This layer is plain functions and stores, which are tested without React.',
      from: {
        path: '^(packages/react/src/(places|migrations|saves|store|profile)|packages/game/src/(locales|model))/',
      },
      to: { path: '/node_modules/(@types/)?react/' },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: 'node_modules',
    exclude: '^(packages|apps)/[^/]+/(?!src(/|$))|\\.test\\.tsx?$',
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@lines/source', 'import', 'default'],
    },
  },
}
