// A list that narrows as the user types, of which one entry is chosen: the command palette and the recent projects.
#pragma once

#include <QDialog>

class QLineEdit;

namespace sadna {

class PlainLabel;

struct PickerEntry {
    QString title;
    QString detail; // searched too
    QString key;
    std::function<void()> choose;
};

class Picker : public QDialog
{
    Q_OBJECT

public:
    // `whenEmpty` stands in for a list that has no entries at all.
    Picker(const QString &title, const QList<PickerEntry> &entries, QString whenEmpty = {});

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class List;

    void narrow(const QString &typed);
    void chooseCurrent();

    QList<PickerEntry> m_entries;
    QString m_whenEmpty;
    QLineEdit *m_input;
    List *m_list;
    PlainLabel *m_hint;
};

} // namespace sadna
