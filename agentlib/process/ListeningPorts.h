// Finds the servers among processes, in whichever network namespace they are.
#pragma once

#include <QList>

namespace sadna {

// The TCP ports that these processes listen on, in ascending order.
QList<quint16> listeningPorts(const QList<qint64> &processIds);

} // namespace sadna
