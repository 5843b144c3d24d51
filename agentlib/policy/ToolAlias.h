// The name under which a model knows a tool. A rule may use either name.
#pragma once

#include <QString>

namespace sadna {

// A name such as mcp__server__tool that the APIs would refuse is cut and gets a hash of its last part, so that it
// depends on no other tool and a rule keeps its meaning. Any other name is its own alias.
QString toolAlias(const QString &name);

} // namespace sadna
