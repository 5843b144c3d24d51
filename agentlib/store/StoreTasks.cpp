#include "agentlib/store/StoreTasks.h"

#include "agentlib/store/Database.h"

#include <QFile>
#include <QThreadStorage>

#include <sys/stat.h>

namespace sadna {
namespace {

// Of the file that is now at the store's path; 0 if there is none.
ino_t inodeOf(Store &store)
{
    struct stat status = {};
    return stat(QFile::encodeName(store.database().path()).constData(), &status) == 0 ? status.st_ino : 0;
}

} // namespace

QThreadPool *storePool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool;
        created->setMaxThreadCount(1);
        created->setExpiryTimeout(-1);
        // The connection must close while Qt's SQL driver is still loaded.
        qAddPostRoutine([] { storePool()->waitForDone(); });
        return created;
    }();
    return pool;
}

Result<Store *> pooledStore()
{
    struct Opened {
        QString folder;
        ino_t inode = 0;
        std::unique_ptr<Store> store;
    };
    static QThreadStorage<Opened *> storage;

    // A connection would go on with a file that has been deleted or moved away, while runs write to a new one.
    if (const Opened *opened = storage.localData();
        !opened || opened->folder != dataFolder() || opened->inode != inodeOf(*opened->store)) {
        storage.setLocalData(nullptr);

        Result<std::unique_ptr<Store>> store = Store::open();
        SADNA_TRY(store);
        storage.setLocalData(new Opened{dataFolder(), inodeOf(**store), std::move(*store)});
    }
    return storage.localData()->store.get();
}

} // namespace sadna
