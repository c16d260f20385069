import type { Outbox } from '../addons/scoreboard/storage.js'
import type { StorageFailure, TextStorage } from '../platform/storage.js'
import { readStored, removeStored, storedNames, writeStored } from '../platform/storage.js'

/** The start of the key of every result that waits. */
export const RESULT_PREFIX = 'lines:result:'

/** Lets results wait in local storage. Each has its own key, so two tabs cannot overwrite each other. */
export function createOutbox(
  storage: TextStorage,
  onFailure: (failure: StorageFailure) => void,
): Outbox {
  return {
    read: () =>
      storedNames(storage, RESULT_PREFIX).map((id) => readStored(storage, RESULT_PREFIX + id)),
    remove: (id) => removeStored(storage, RESULT_PREFIX + id),
    write(entry) {
      // Stored fields are kept unless they are named, and a game that enters again is not deleted.
      const failure = writeStored(storage, RESULT_PREFIX + entry.id, {
        deleted: undefined,
        ...entry,
      })
      if (failure) onFailure(failure)
    },
  }
}
