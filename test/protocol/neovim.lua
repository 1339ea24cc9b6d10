-- Run with the set-up from docs/reference/editing.md already loaded, in a folder with a.qamr.
local function wait_for(what, probe)
  assert(vim.wait(60000, probe, 10), 'timed out waiting for ' .. what)
end

local function has(code)
  return vim.iter(vim.diagnostic.get(0)):any(function(found) return found.code == code end)
end

vim.cmd.edit('a.qamr')
wait_for('the diagnostic', function() return has('yes-no-question') end)

wait_for('semantic colours', function() return #(vim.lsp.semantic_tokens.get_at_pos(0, 1, 9) or {}) > 0 end)

vim.api.nvim_win_set_cursor(0, { 2, 0 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find('Who closed the bridge', 1, true) end })
wait_for('the fix', function() return not has('yes-no-question') end)
assert(vim.fn.getline(2) == 'Who closed the bridge? - The council', vim.fn.getline(2))

vim.api.nvim_buf_set_text(0, 0, 0, 0, 0, { 'So the council says: ' })
vim.cmd.write()
assert(vim.fn.readfile('a.qamr')[2] == 'Who closed the bridge? - The council[2]', vim.fn.getline(2))

vim.api.nvim_buf_set_lines(0, 2, 2, false, { 'What was closed? - the br' })
local client = vim.lsp.get_clients({ bufnr = 0 })[1]
local position = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = 2, character = 25 } }
local first = client:request_sync('textDocument/completion', position, 60000, vim.api.nvim_get_current_buf()).result.items[1]
vim.lsp.util.apply_text_edits({ first.textEdit }, vim.api.nvim_get_current_buf(), client.offset_encoding)
io.write(vim.fn.getline(3))
