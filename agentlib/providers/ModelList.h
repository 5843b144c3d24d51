// Asks a server which models it has. These calls cost no money, and they block: keep them off the GUI thread.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/providers/Connection.h"
#include "agentlib/providers/ModelCatalogue.h"

namespace sadna {

// With the limits and prices that the server states. Empty if the server answers but has no such list.
Result<std::optional<QList<ModelInfo>>> fetchModels(const Connection &connection, const Cancellation &cancellation);

// Ollama tells a model's context only once it has loaded the model, which this makes it do. 0 from other servers.
qint64 ollamaContext(const Connection &connection, const QString &modelId, const Cancellation &cancellation);

// Gives the model the context that a server runs it with, and a limit on replies that leaves room in that.
void setContext(ModelInfo &model, qint64 tokens);

// Empty unless the context is known, and too small to work in.
QString smallContextWarning(const ModelInfo &model);

struct ConnectionReport {
    QString summary; // a sentence on what was found
    QList<ModelInfo> models;
};

// Tries the address and the key of a connection, which need not be saved.
Result<ConnectionReport> testConnection(const Connection &connection);

} // namespace sadna
