// From the names of a connection and a model to all that a run needs to call that model.
#pragma once

#include "agentlib/providers/Connection.h"
#include "agentlib/providers/Provider.h"

#include <memory>

namespace sadna {

struct ModelAccess {
    QString connectionName; // never empty
    ModelInfo model;
    // Each thread needs a provider of its own, made on that thread.
    std::function<std::shared_ptr<Provider>()> newProvider;
    QStringList secrets; // to be redacted
    QString warning;     // for the user, such as that the context is too small to work in
};

// An empty name or id means the default one. Blocks: it may unlock the keychain and ask the server about the model.
Result<ModelAccess> openModel(const QString &connectionName, const QString &modelId, const Connection &overrides,
                              const Cancellation &cancellation);

} // namespace sadna
