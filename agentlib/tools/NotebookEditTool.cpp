#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/FileChangeTool.h"
#include "agentlib/tools/notebook/Notebook.h"

namespace sadna {
namespace {

class NotebookEditTool : public FileChangeTool
{
public:
    QString name() const override { return u"NotebookEdit"_s; }

    Result<Access> access(const ToolCall &call) const override
    {
        return call.pathAccess(AccessKind::Edit, "notebook_path"_L1);
    }

protected:
    Result<NewText> newText(const ToolCall &call, const std::optional<QByteArray> &current) const override
    {
        if (!current)
            return fail(u"%1 does not exist. Use Write to create it."_s.arg(call.access.target));
        const Result<Notebook> notebook = Notebook::parse(*current);
        SADNA_TRY(notebook);
        const QString id = call.text("cell_id"_L1);
        const QString mode = call.text("edit_mode"_L1);
        const QString source = call.text("new_source"_L1);
        const QString type = call.text("cell_type"_L1);
        if (mode != "delete"_L1 && !call.input["new_source"_L1].isString())
            return fail(u"new_source is required, unless the cell is to be deleted."_s);
        if (mode != "insert"_L1 && id.isEmpty())
            return fail(u"cell_id is required, unless a cell is to be inserted at the top."_s);
        const Result<qsizetype> index = id.isEmpty() ? -1 : notebook->indexOf(id);
        SADNA_TRY(index);

        if (mode == "delete"_L1)
            return NewText{notebook->without(*index), u"Deleted the cell %1."_s.arg(id) + renumbering(*notebook)};
        if (mode == "insert"_L1) {
            const QByteArray text = notebook->withInserted(*index + 1, type.isEmpty() ? u"code"_s : type, source);
            const Result<Notebook> changed = Notebook::parse(text);
            SADNA_TRY(changed);
            return NewText{text, u"Inserted the cell %1."_s.arg(changed->idOf(*index + 1)) + renumbering(*changed)};
        }
        const QString oldType = notebook->cell(*index).value("cell_type"_L1).toString();
        return NewText{notebook->withReplaced(*index, type.isEmpty() ? oldType : type, source),
                       u"Replaced the cell %1."_s.arg(id)};
    }

private:
    static QString renumbering(const Notebook &notebook)
    {
        return notebook.cell(0).contains("id"_L1) ? QString() : u" The cells after it have new numbers."_s;
    }
};

} // namespace

std::shared_ptr<Tool> makeNotebookEditTool()
{
    return std::make_shared<NotebookEditTool>();
}

} // namespace sadna
