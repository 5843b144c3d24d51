// The cap on what all of the user's runs may spend in a local day. These calls touch the disk.
#pragma once

#include "agentlib/core/Usage.h"
#include "agentlib/store/WriterLock.h"

#include <memory>

namespace sadna {

// From budget.json in the config folder. 0: none.
Result<Money> loadDayBudget();
Result<> saveDayBudget(Money cap);

// What a request in flight may yet cost, made known to other processes as a locked file. A crash frees it.
class DayHold
{
public:
    // While this lock is held no other process makes a hold. It fails with ErrorKind::Busy if one is at it.
    static Result<WriterLock> lockAll();
    // These two need that lock.
    static Money total();
    static Result<std::unique_ptr<DayHold>> make(Money amount);

    DayHold(QString path, WriterLock lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}
    ~DayHold();

private:
    QString m_path;
    WriterLock m_lock;
};

} // namespace sadna
