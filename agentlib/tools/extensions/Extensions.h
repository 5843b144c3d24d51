// The agent definitions, skills and slash commands in `.sadna/` and `.claude/`, of the project and of the user.
// They are text for the model. None of them runs anything or grants anything.
#pragma once

#include "agentlib/policy/Policy.h"

namespace sadna {

struct AgentDefinition {
    QString name;
    QString description;
    QString prompt;
    std::optional<QStringList> tools; // as written, so a name may be unknown; empty: all that its parent has
    QStringList disallowedTools;
    QString model; // as written, which may be a family such as "haiku"; empty: its parent's
};

struct SlashCommand {
    QString name; // without the slash
    QString description;
    QString argumentHint;
    QString prompt;
};

struct Skill {
    QString name;
    QString description;
    QString instructions;
    QString folder; // resolved
    bool isUsers = false;
    bool isForUserOnly = false; // the model is not told of it
};

// Of two with one name, the project's wins over the user's, and `.sadna` over `.claude`. Each list is sorted by name.
// These read the disk. A file that cannot be used is left out, and named with the cause in `problems`.
template <typename T>
struct Loaded {
    QList<T> items;
    QStringList problems;
};

Loaded<AgentDefinition> loadAgentDefinitions(const Policy &policy);

Loaded<Skill> loadSkills(const Policy &policy);
// With the skills that the user may call.
Loaded<SlashCommand> loadSlashCommands(const Policy &policy);

// One of the text files that a skill's instructions refer to, by its path in the skill's folder.
Result<QString> readSkillFile(const Policy &policy, const Skill &skill, const QString &name);

} // namespace sadna
