// The format of models.json. The lists that servers gave are kept in it too.
#pragma once

#include "agentlib/providers/Connection.h"
#include "agentlib/providers/ModelCatalogue.h"

#include <QJsonObject>

namespace sadna {

// Changes what the entry names, and leaves the rest.
Result<> updateModel(ModelInfo &model, const QJsonObject &entry);

// What the connection's server listed when it was last asked. Empty if it never was, at this address.
QList<ModelInfo> rememberedModels(const Connection &connection);

// A model whose context the new list does not tell keeps the one that it had.
Result<> rememberModels(const Connection &connection, QList<ModelInfo> models);

} // namespace sadna
