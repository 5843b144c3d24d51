<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>sadna::ChangesPane</name>
    <message numerus="yes">
        <source>%n comment(s) for the agent</source>
        <translation>
            <numerusform>%n comment for the agent</numerusform>
            <numerusform>%n comments for the agent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied a patch of %n file(s).</source>
        <translation>
            <numerusform>Copied a patch of %n file.</numerusform>
            <numerusform>Copied a patch of %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::CostBreakdown</name>
    <message numerus="yes">
        <source>The cost of %n request(s) is unknown.</source>
        <translation>
            <numerusform>The cost of %n request is unknown.</numerusform>
            <numerusform>The cost of %n requests is unknown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) ended early and may have cost more.</source>
        <translation>
            <numerusform>%n request ended early and may have cost more.</numerusform>
            <numerusform>%n requests ended early and may have cost more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::FileChangeView</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::MainWindow</name>
    <message numerus="yes">
        <source>%n conversation(s) still running. Quitting stops the work; you can carry on after the next start.</source>
        <translation>
            <numerusform>%n conversation is still running. Quitting stops the work; you can carry on after the next start.</numerusform>
            <numerusform>%n conversations are still running. Quitting stops the work; you can carry on after the next start.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::ProtectionBar</name>
    <message numerus="yes">
        <source>%n allowed path(s)</source>
        <translation>
            <numerusform>%n allowed path</numerusform>
            <numerusform>%n allowed paths</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::SpendingPage</name>
    <message numerus="yes">
        <source>%n request(s) ended early and may have cost more.</source>
        <translation>
            <numerusform>%n request ended early and may have cost more.</numerusform>
            <numerusform>%n requests ended early and may have cost more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cost of %n request(s) is unknown, so the hatched bars show a lower bound.</source>
        <translation>
            <numerusform>The cost of %n request is unknown, so the hatched bars show a lower bound.</numerusform>
            <numerusform>The cost of %n requests is unknown, so the hatched bars show a lower bound.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::TimelinePane</name>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln step(s)</source>
        <translation>
            <numerusform>%L1 of %Ln step</numerusform>
            <numerusform>%L1 of %Ln steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::Tr</name>
    <message numerus="yes">
        <source>The run reached its limit of %n turn(s).</source>
        <translation>
            <numerusform>The run reached its limit of %n turn.</numerusform>
            <numerusform>The run reached its limit of %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Connected. The server offers %n model(s).</source>
        <translation>
            <numerusform>Connected. The server offers %n model.</numerusform>
            <numerusform>Connected. The server offers %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln unchanged line(s)</source>
        <translation>
            <numerusform>⋯ %Ln unchanged line</numerusform>
            <numerusform>⋯ %Ln unchanged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Connected to %1, revision %2. %n tool(s), about %3 tokens.</source>
        <translation>
            <numerusform>Connected to %1, revision %2. %n tool, about %3 tokens.</numerusform>
            <numerusform>Connected to %1, revision %2. %n tools, about %3 tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) not shown.</source>
        <translation>
            <numerusform>%n image not shown.</numerusform>
            <numerusform>%n images not shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n request(s)</source>
        <translation>
            <numerusform>%1 for %n request</numerusform>
            <numerusform>%1 for %n requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) in a row failed. The last was %1: %2
Tell the agent what to do differently, or continue.</source>
        <translation>
            <numerusform>%n step in a row failed. The last was %1: %2
Tell the agent what to do differently, or continue.</numerusform>
            <numerusform>%n steps in a row failed. The last was %1: %2
Tell the agent what to do differently, or continue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) · %1 tokens</source>
        <translation>
            <numerusform>%Ln request · %1 tokens</numerusform>
            <numerusform>%Ln requests · %1 tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prompt(s)</source>
        <translation>
            <numerusform>%Ln prompt</numerusform>
            <numerusform>%Ln prompts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reply(s)</source>
        <translation>
            <numerusform>%Ln reply</numerusform>
            <numerusform>%Ln replies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be written:</source>
        <translation>
            <numerusform>%Ln file could not be written:</numerusform>
            <numerusform>%Ln files could not be written:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You applied %Ln file(s) to %1.</source>
        <translation>
            <numerusform>You applied %Ln file to %1.</numerusform>
            <numerusform>You applied %Ln files to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n file(s) cannot be undone, as they have no snapshot: %1. A file gets none if it is unreadable, larger than %2 MB, or beyond %3 MB for the project, if it was ignored, or if its name is not UTF-8.</source>
        <translation>
            <numerusform>The changes to %n file cannot be undone, as it has no snapshot: %1. A file gets none if it is unreadable, larger than %2 MB, or beyond %3 MB for the project, if it was ignored, or if its name is not UTF-8.</numerusform>
            <numerusform>The changes to %n files cannot be undone, as they have no snapshot: %1. A file gets none if it is unreadable, larger than %2 MB, or beyond %3 MB for the project, if it was ignored, or if its name is not UTF-8.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::UserTr</name>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n call</numerusform>
            <numerusform>%n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n tool</numerusform>
            <numerusform>%n tools</numerusform>
        </translation>
    </message>
</context>
</TS>
