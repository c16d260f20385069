export { importBackup } from './backup.js'
export { BackupCard } from './BackupCard.js'
export { EraseDialog, StartAfresh } from './StartAfresh.js'
