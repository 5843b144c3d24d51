description: Write ONBOARDING.md, a guide for a developer's first day in this codebase
project: .

variables:
  reader: a developer who knows the language and is new to this project

prompt: |
  Get to know this codebase. Find out what it is for, how it is built, run and tested,
  where it starts, what its main parts are, and which conventions it keeps. Follow one
  typical request or command through the code. Take notes with file paths, and write
  no file yet.

stages:
  - permission_mode: ask
    prompt: |
      Write ONBOARDING.md for {{reader}}, in two pages at the most: what the project
      does, the commands to set it up and to test it, a map of the folders, the path
      of that one request, the conventions, and three files to read first. Name only
      files and commands that you have seen. If the file exists, read it and keep what
      is still true.

tools: [Read, Grep, Glob, Write, Edit]
permission_mode: plan
# Nobody is there to ask, so this is the one file that can be written.
allow: [Edit(./ONBOARDING.md)]
max_turns: 60
max_budget_usd: 3

output_schema:
  type: object
  properties:
    summary: {type: string}
    read_first: {type: array, items: {type: string}, description: Paths relative to the project}
  required: [summary, read_first]
  additionalProperties: false
