// A list of short texts under a heading, with a field that adds one and a button that removes those selected.
#pragma once

#include "agentlib/core/Error.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace sadna {

class PlainLabel;

class ListEditor : public QWidget
{
    Q_OBJECT

public:
    struct Spec {
        const char *name; // the list's object name; the other parts' begin with it
        QString heading;
        QString explanation;
        QString example;
        std::function<Result<>(const QString &)> check; // without one, entries can only be removed
        QString removeCaption = tr("Remove");
    };

    ListEditor(const Spec &spec, const QStringList &entries);

    void add(const QStringList &entries);
    // What is typed and not yet added counts too, so that saving does not drop it.
    Result<> store(QStringList &entries) const;

signals:
    void changed();

private:
    void addTyped();
    void removeSelected();
    QStringList listed() const;

    std::function<Result<>(const QString &)> m_check;
    QListWidget *m_list;
    QLineEdit *m_input;
    PlainLabel *m_problem;
};

} // namespace sadna
