## Handouts
