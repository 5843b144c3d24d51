#include "agentlib/process/ListeningPorts.h"

#include "agentlib/core/Tr.h"

#include <QDirIterator>
#include <QSet>

#include <set>

namespace sadna {

QList<quint16> listeningPorts(const QList<qint64> &processIds)
{
    QSet<QString> open;
    for (const qint64 id : processIds) {
        for (QDirIterator descriptors(u"/proc/%1/fd"_s.arg(id), QDir::System | QDir::Files); descriptors.hasNext();)
            open.insert(descriptors.nextFileInfo().symLinkTarget().section(u'/', -1));
    }
    enum Column { LocalAddress = 1, State = 3, Inode = 9 };
    std::set<quint16> ports;
    for (const QLatin1StringView protocol : {"tcp"_L1, "tcp6"_L1}) {
        QFile table(u"/proc/%1/net/%2"_s.arg(QString::number(processIds.value(0)), protocol));
        if (!table.open(QIODevice::ReadOnly))
            continue;
        for (const QString &line : QString::fromLatin1(table.readAll()).split(u'\n')) {
            const QStringList columns = line.split(u' ', Qt::SkipEmptyParts);
            if (columns.value(State) == "0A"_L1 && open.contains(u"socket:[%1]"_s.arg(columns.value(Inode))))
                ports.insert(columns[LocalAddress].section(u':', 1).toUShort(nullptr, 16));
        }
    }
    return {ports.begin(), ports.end()};
}

} // namespace sadna
