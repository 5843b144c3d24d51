// One field of a flat JSON Schema, as a form needs it.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonObject>

namespace sadna {

struct FormField {
    enum class Kind { Text, Number, Flag, OneOf, SeveralOf, Buttons };
    struct Option {
        QJsonValue value;
        QString title;
        QString description;
    };

    QString key;
    Kind kind = Kind::Text;
    QString title;
    QString description;
    bool isRequired = false;
    QList<Option> options;
    QJsonObject schema;

    // The value that typed text stands for, or what is wrong with it.
    Result<QJsonValue> valueOf(const QString &text) const;
    Result<> checkCount(qsizetype chosen) const;
};

// The required fields come first, in their order. Fails for a schema that no form can show.
Result<QList<FormField>> formFields(const QJsonObject &schema);

} // namespace sadna
