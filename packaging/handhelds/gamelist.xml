<?xml version="1.0"?>
<gameList>
  <game>
    <path>./Hedgebloom.hedge</path>
    <name>Hedgebloom</name>
    <desc>Sorrel the dormouse has until sundown to sow a bare hedge maze. The estate's clockwork tools want it tidy again.</desc>
    <image>./images/Hedgebloom.png</image>
    <developer>The Hedgebloom authors</developer>
    <genre>Maze</genre>
    <players>1-4</players>
  </game>
</gameList>
