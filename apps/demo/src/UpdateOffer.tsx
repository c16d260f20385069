import type { LinesLanguage } from '@lines/game'
import { LinesButton } from '@lines/react'
import { useState, type ReactElement } from 'react'

// All but English are model-translated.
const WORDS: Record<LinesLanguage, [news: string, update: string, later: string]> = {
  en: ['A new version of Lines is ready.', 'Update', 'Later'],
  de: ['Eine neue Version von Lines ist da.', 'Laden', 'Später'],
  es: ['Hay una versión nueva de Lines.', 'Actualizar', 'Luego'],
  fr: ['Une nouvelle version de Lines est prête.', 'Installer', 'Plus tard'],
  ja: ['Linesの新しいバージョンがあります。', '更新', 'あとで'],
  pt: ['Há uma nova versão do Lines.', 'Atualizar', 'Depois'],
  ru: ['Готова новая версия Lines.', 'Обновить', 'Позже'],
  vi: ['Đã có phiên bản Lines mới.', 'Cập nhật', 'Để sau'],
  zh: ['Lines 有新版本了。', '更新', '稍后'],
}

interface UpdateOfferProps {
  language: LinesLanguage
  onUpdate: () => void
  onLater: () => void
}

/** Offers a new release, over the header, where it hides no cell. */
export function UpdateOffer({ language, onUpdate, onLater }: UpdateOfferProps): ReactElement {
  const [news, update, later] = WORDS[language]
  // The change takes a second or more, and the press must be seen to have worked.
  const [isUpdating, setUpdating] = useState(false)
  return (
    <div className="lines-theme update-offer" data-theme="inherit" role="alert">
      <p>{news}</p>
      <LinesButton
        theme="inherit"
        tone="primary"
        disabled={isUpdating}
        onClick={() => (setUpdating(true), onUpdate())}
      >
        {update}
      </LinesButton>
      <LinesButton theme="inherit" disabled={isUpdating} onClick={onLater}>
        {later}
      </LinesButton>
    </div>
  )
}
