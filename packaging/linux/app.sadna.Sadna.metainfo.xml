<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.sadna.Sadna</id>
  <name>Sadna</name>
  <summary>Workbench for coding agents</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Open a project, give a task, and watch the agent read, edit and run things, with a live timeline of its calls, diffs
      and cost. It stays inside the paths and domains that you allow. Every conversation can be audited, undone and resumed.
    </p>
  </description>
  <launchable type="desktop-id">sadna.desktop</launchable>
  <provides>
    <binary>sadna</binary>
    <binary>sadna-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
