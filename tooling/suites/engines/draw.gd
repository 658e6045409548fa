# Compiles each job of jobs.json. One that has runs is drawn once for each, into a file of RGBA floats.
extends SceneTree

func _init():
	call_deferred("work")

func work():
	var file = File.new()
	file.open("res://jobs.json", File.READ)
	var plan = parse_json(file.get_as_text())
	var viewport = Viewport.new()
	viewport.size = Vector2(plan.width, plan.height)
	viewport.transparent_bg = true
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	var rect = ColorRect.new()
	rect.rect_size = viewport.size
	viewport.add_child(rect)
	root.add_child(viewport)

	for job in plan.jobs:
		var shader = Shader.new()
		shader.code = job.code
		# Only a shader that has compiled lists its uniforms.
		print("compiled " if VisualServer.shader_get_param_list(shader.get_rid()).size() > 0 else "refused ", job.name)
		var material = ShaderMaterial.new()
		material.shader = shader
		for index in job.runs.size():
			rect.material = material
			for name in job.runs[index]:
				material.set_shader_param(name, to_variant(job.runs[index][name]))
			yield(VisualServer, "frame_post_draw")
			yield(VisualServer, "frame_post_draw")
			var image = viewport.get_texture().get_data()
			image.convert(Image.FORMAT_RGBAF)
			file.open("res://%s-%d.floats" % [job.name, index], File.WRITE)
			file.store_buffer(image.get_data())
			file.close()
	quit()

func to_texture(given):
	var image = Image.new()
	image.create_from_data(given.width, given.height, false, Image.FORMAT_RGBA8, PoolByteArray(given.data))
	image.generate_mipmaps()
	var texture = ImageTexture.new()
	texture.create_from_image(image)
	return texture

func to_variant(numbers):
	if numbers is Dictionary:
		return to_texture(numbers)
	if numbers.size() == 1:
		return numbers[0]
	if numbers.size() == 2:
		return Vector2(numbers[0], numbers[1])
	return Color(numbers[0], numbers[1], numbers[2], numbers[3])
