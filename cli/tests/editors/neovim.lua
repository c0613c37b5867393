-- Edits the weather skill in the current folder, with the set-up that the manual gives.
local manual = table.concat(vim.fn.readfile(vim.env.MANUAL), "\n")
assert(load(manual:match("```lua\n(.-)```")))()
vim.fn.writefile({ "spec_version = 4" }, "ovos-locale.toml")

local function wait_for(what, condition)
  assert(vim.wait(120000, condition, 20), "gave up waiting for " .. what)
end
local function unknown_slot()
  return vim.iter(vim.diagnostic.get(0)):find(function(it) return it.code == "unknown-slot" end)
end

vim.cmd.edit("locale/pt-PT/dialog/error/location_not_found.dialog")
wait_for("the server", function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
local number = vim.fn.search("{location}")
local right = "😀 שלום " .. vim.fn.getline(number)
vim.fn.setline(number, (right:gsub("{location}", "{local}")))
wait_for("unknown-slot", unknown_slot)
local found = unknown_slot()
assert(vim.bo.modified)
assert(vim.fn.getline(number):sub(found.col + 1, found.end_col) == "{local}")

vim.api.nvim_win_set_cursor(0, { number, found.col + 1 })
vim.lsp.buf.code_action({ apply = true })
wait_for("the quick fix", function() return vim.fn.getline(number) == right end)
wait_for("the finding to go", function() return not unknown_slot() end)

vim.lsp.buf.rename("place")
wait_for("the rename", function() return vim.fn.getline(number):find("{place}") end)
vim.cmd("silent wall")
for _, file in ipairs(vim.fn.glob("locale/**/location_not_found.dialog", false, true)) do
  assert(not table.concat(vim.fn.readfile(file)):find("{location}"), file)
end
local lint = vim.system({ "ovos-locale", "lint", "locale" }):wait()
assert(lint.code == 0, lint.stdout)
print("Neovim " .. tostring(vim.version()) .. " passed\n")
