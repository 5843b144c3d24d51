// One SQLite connection, with statements prepared once and failures as messages for the person.
#pragma once

#include "agentlib/core/Error.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>
#include <memory>
#include <unordered_map>

namespace sadna {

class Database
{
public:
    static Result<std::unique_ptr<Database>> open(const QString &path);
    ~Database();

    // `sql` must be a literal, as its address keys the prepared statement.
    Result<> run(const char *sql, const QVariantList &values = {},
                 const std::function<void(const QSqlQuery &)> &onRow = {});
    // Like run(), but it stops once `onRow` returns false.
    Result<> runWhile(const char *sql, const QVariantList &values, const std::function<bool(const QSqlQuery &)> &onRow);
    // The first column of the first row; invalid if there is none.
    Result<QVariant> value(const char *sql, const QVariantList &values = {});

    // Any commit survives the death of the process. A synced one survives a power cut too.
    enum class Durability { Committed, Synced };
    Result<> transaction(const std::function<Result<>()> &work, Durability durability = Durability::Committed);

    QString path() const { return m_connection.databaseName(); }

private:
    Database() = default;
    std::unexpected<Error> failure(const QSqlError &error) const;

    QSqlDatabase m_connection;
    std::unordered_map<const char *, QSqlQuery> m_statements;
    bool m_inTransaction = false;
};

} // namespace sadna
