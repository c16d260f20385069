export { importBackup } from './backup.js'
export { BackupCard } from './BackupCard.js'
export { StartAfresh } from './StartAfresh.js'
