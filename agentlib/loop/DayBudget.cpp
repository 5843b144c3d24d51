#include "agentlib/loop/DayBudget.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"

#include <QDir>
#include <QUuid>

namespace sadna {
namespace {

constexpr QLatin1StringView dayKey("dayUsd");

QString budgetFile()
{
    return configFolder() + "/budget.json"_L1;
}

QString holdsFolder()
{
    return dataFolder() + "/holds"_L1;
}

} // namespace

Result<Money> loadDayBudget()
{
    const Result<std::optional<QByteArray>> text = readOwnFile(budgetFile());
    SADNA_TRY(text);
    if (!*text)
        return Money();
    const Result<QJsonObject> json = parseJsonObject(**text);
    if (!json)
        return fail(u"%1: %2"_s.arg(budgetFile(), json.error().message), ErrorKind::Usage);
    const std::optional<Money> cap = Money::fromBudget((*json)[dayKey].toDouble(-1));
    if (!cap || json->size() != 1)
        return fail(Tr::tr("%1 must hold just a number of dollars, as in {\"%2\": 20}.").arg(budgetFile(), dayKey),
                    ErrorKind::Usage);
    return *cap;
}

Result<> saveDayBudget(Money cap)
{
    return savePrivateFile(budgetFile(), compactJson({{dayKey, cap.usd()}}) + '\n');
}

Result<WriterLock> DayHold::lockAll()
{
    SADNA_TRY(makePrivateFolder(holdsFolder()));
    return WriterLock::acquire(holdsFolder() + "/lock"_L1);
}

Money DayHold::total()
{
    Money held;
    for (const QFileInfo &file : QDir(holdsFolder()).entryInfoList({u"*.hold"_s}, QDir::Files)) {
        if (WriterLock::isHeld(file.filePath()))
            held += Money{file.baseName().toLongLong()};
        else
            QFile::remove(file.filePath());
    }
    return held;
}

Result<std::unique_ptr<DayHold>> DayHold::make(Money amount)
{
    const QString path = u"%1/%2.%3.hold"_s.arg(holdsFolder(), QString::number(amount.picoUsd),
                                                QUuid::createUuid().toString(QUuid::Id128));
    Result<WriterLock> lock = WriterLock::acquire(path);
    SADNA_TRY(lock);
    return std::make_unique<DayHold>(path, std::move(*lock));
}

DayHold::~DayHold()
{
    QFile::remove(m_path);
}

} // namespace sadna
