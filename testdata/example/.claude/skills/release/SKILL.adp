etalii/agent-behavior-modelling
body: SKILL.md
layout:
  1.1: 0 140
  1.2: 228 140
  1.3: 570 140
