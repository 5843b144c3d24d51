// Finds a model server on this machine.
#pragma once

#include "agentlib/providers/ModelList.h"

namespace sadna {

// Ollama, llama.cpp, vLLM and LM Studio, each on its usual port of 127.0.0.1.
QList<Connection> usualLocalServers();

// Saves the first of the candidates that lists a model, as the default connection. Blocks.
Result<ConnectionReport> useLocalServer(const QList<Connection> &candidates);

} // namespace sadna
