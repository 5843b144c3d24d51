#include "agentlib/store/StoreTasks.h"

#include <QThreadStorage>

namespace sadna {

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
        std::unique_ptr<Store> store;
    };
    static QThreadStorage<Opened *> storage;
    if (!storage.hasLocalData() || storage.localData()->folder != dataFolder()) {
        Result<std::unique_ptr<Store>> store = Store::open();
        SADNA_TRY(store);
        storage.setLocalData(new Opened{dataFolder(), std::move(*store)});
    }
    return storage.localData()->store.get();
}

} // namespace sadna
