// Writes YAML the way a person would, and changes one entry of a file without touching the rest.
#pragma once

#include "agentlib/automation/yaml/Yaml.h"

namespace sadna::automation {

// Of a map or a list. parseYaml() gives back the same values.
QString yamlText(const Yaml &yaml);

// Replaces, adds or, with Nothing, removes a key of the top level. Comments outside that entry are kept.
Result<QString> withEntry(const QString &text, const QString &key, const Yaml &value);

} // namespace sadna::automation
