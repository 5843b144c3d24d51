// A form whose inputs each stand for one path of a draft. An input's object name is its path.
#pragma once

#include "ui/routines/YamlDraft.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

class QPushButton;

namespace sadna {

class YamlForm : public QWidget
{
    Q_OBJECT

public:
    explicit YamlForm(YamlDraft &draft);

    const YamlDraft &draft() const { return m_draft; }

    // An input that is left empty removes its key. `hint` says what that means.
    QLineEdit *addLine(const QString &label, const QString &path, const QString &hint = {});
    // Items with commas between them. `none`, if given, is the word for a list with nothing in it.
    void addList(const QString &label, const QString &path, const QString &hint = {}, const QString &none = {});
    void addParagraph(const QString &label, const QString &path, int lines, const QString &hint = {});
    // For what has no fixed keys, typed as YAML or JSON.
    void addStructure(const QString &label, const QString &path, int lines, const QString &hint);
    // Pairs of a value and its caption. The first, the default, has no value.
    void addChoice(const QString &label, const QString &path, const QList<std::pair<QString, QString>> &choices);
    void addFlag(const QString &text, const QString &path, bool fallback);

    void addRow(const QString &label, QWidget *input);
    // `removed`, if given, is the path of an item that a button beside the heading removes.
    void addHeading(const QString &text, const QString &removed = {});
    void addNote(const QString &text);
    // Each button appends an item that has this one key, still empty.
    void addAppenders(const QString &path, const QList<std::pair<QString, QString>> &keysAndCaptions);

signals:
    // Items came or went, so the form no longer fits the draft. `focus` is the input to go on in.
    void outdated(const QString &focus);

private:
    YamlDraft &m_draft;
    QFormLayout *m_layout;
};

} // namespace sadna
