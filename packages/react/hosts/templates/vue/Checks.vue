<script setup lang="ts">
import '@lines/element/game/vue'
import '@lines/element/vue'
</script>

<template>
  <lines-board id="game" class="wide" lang="vi" :seed="7" :rules="{ turnLimit: 9 }" />
  <lines-board theme="black" fit="contain" motion="none" :hint="undefined" />
  <lines-board
    paused
    :explain="false"
    hud="no-best"
    :messages="{ red: 'cherry', score: undefined }"
  />
  <lines-board storage-key="daily" read-only symbols="false" />
  <lines-board @lines-turn="({ detail }) => detail.move.from" @click="(event) => event.clientX" />
  <lines-game path="journey" :modes="['daily']" :features="{ coach: false }" full-page autofocus />
  <lines-game
    @lines-navigate="({ detail }) => detail.replace"
    @lines-event="({ detail }) => detail.type"
  />

  <!-- @vue-expect-error no such feature -->
  <lines-game :features="{ caoch: false }" />
  <!-- @vue-expect-error no such theme -->
  <lines-board theme="drak" />
  <!-- @vue-expect-error no such fit -->
  <lines-board fit="cover" />
  <!-- @vue-expect-error no such motion -->
  <lines-board motion="slow" />
  <!-- @vue-expect-error an ending has no move -->
  <lines-board @lines-end="({ detail }) => detail.move" />
</template>
